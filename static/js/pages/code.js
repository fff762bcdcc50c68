import { classes, html, pageData, submitting, useState, valueOf } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { Welcome } from "../tablet/welcome.js";

/** Where a code leads, by its length. @type {Record<number, string>} */
const PAGES = { 6: "join", 8: "practice" };

function EnterCode() {
  const [code, setCode] = useState("");
  const [letters, setLetters] = useState(false); // Only a card's code has them.
  const type = (/** @type {Event} */ event) => {
    const typed = valueOf(event).normalize("NFKC");
    if (/[a-z]/i.test(typed)) setLetters(true);
    setCode(typed.replace(/\D/g, "").slice(0, 8));
  };
  return html`<${Welcome}>
    <form class="join" onSubmit=${submitting(() => location.assign(`/${PAGES[code.length]}/${code}`))}>
      <label for="code">${t("Type the code on the big screen")}</label>
      <input
        id="code"
        class="code"
        inputmode="numeric"
        pattern="[0-9]*"
        autocomplete="off"
        autofocus
        value=${code}
        onInput=${type}
      />
      <button class="primary" disabled=${!PAGES[code.length]}>${t("Join")}</button>
      <${Problem}
        error=${letters ? t("Is that the code on your sign-in card? Press “I have a sign-in card”.") : pageData.message}
      />
      <a class=${classes("button", letters && "primary")} href="/me">${t("I have a sign-in card")}</a>
      <a class="button" href="/practice">${t("Practise on your own")}</a>
    </form>
  <//>`;
}

mount(html`<${EnterCode} />`);
