/** The head's page. The server has drawn all but its button. */

import { html } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { mount } from "../parts/mount.js";

mount(html`<button class="primary" onClick=${() => print()}>${t("Print")}</button>`);
