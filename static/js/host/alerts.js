/** Whatever the teacher must know at once. */

import { html, pageData, useEffect, useState } from "../lib/ui.js";
import { say, t } from "../lib/words.js";

/** @param {{link: ReturnType<typeof import("../lib/connection.js").useRoom>}} props */
export function Alerts({ link }) {
  const [refusal, setRefusal] = useState("");
  const { view, last } = link;
  useEffect(() => {
    setRefusal(
      last && !last.reply.ok && last.reply.error !== "moved_on" ? say(last.reply.message || "") : "",
    );
    const timer = setTimeout(() => setRefusal(""), 6000);
    return () => clearTimeout(timer);
  }, [last]);
  let text = "";
  if (view && view.trouble)
    text = pageData.district
      ? t(
          "Class24 cannot save: the district’s database is not answering. Wait a moment; nothing saved so far is lost.",
        )
      : t(
          "Class24 cannot save: the laptop’s disk may be full. Free some space; nothing saved so far is lost.",
        );
  if (view && !link.online)
    text = pageData.district
      ? t("Class24 is not answering. This page keeps trying, and the game is saved.")
      : t("Class24 is not answering. If it was closed, start it again: the game is saved.");
  if (refusal && !(view && view.trouble)) text = refusal;
  return text ? html`<p class="offline" role="alert">${text}</p>` : null;
}
