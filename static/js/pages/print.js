import { mount } from "../lib/mount.js";
import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";

mount(html`<button class="primary" onClick=${() => print()}>${t("Print")}</button>`);
