"""The use cases, each with its transactions. A teacher's takes their `Desk`, and a pupil's the `School`."""
