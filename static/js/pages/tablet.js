import { useStored } from "../lib/stored.js";
import { html, pageData } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { mount } from "../parts/mount.js";
import { JoinForm } from "../tablet/join.js";
import { Seated } from "../tablet/seated.js";
import { Welcome } from "../tablet/welcome.js";

function Tablet() {
  const { code } = pageData;
  const [tokens, setTokens] = useStored(`seats:${code}`, /** @type {string[]} */ ([]));
  if (tokens.length)
    return html`<${Seated} key=${tokens[0]} code=${code} tokens=${tokens} setTokens=${setTokens} />`;
  return html`<${Welcome}
    ><${JoinForm} code=${code} onJoined=${(/** @type {string} */ token) => setTokens([token])} />
    <p class="join"><a class="button quiet" href="/">${t("Room {code}. Not yours?", { code })}</a></p><//
  >`;
}

mount(html`<${Tablet} />`);
