/** Signing in. It stands in for the teacher's page that was asked for, which then loads. */

import { api, useRequest } from "../lib/api.js";
import { html, pageData, submitting, useState } from "../lib/ui.js";
import { t } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { SignedOut, OwnName, Password } from "../staff/fields.js";

// A link that did not work is not one to go back to.
const goOn = () => (pageData.message ? location.replace("/teacher") : location.reload());

function SignIn() {
  const request = useRequest();
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const signIn = () => request.run(() => api("POST", "/api/sign-in", { name, password }).then(goOn));
  return html`<${SignedOut} title=${t("Teachers’ sign-in")}>
    ${pageData.message && html`<p><b>${pageData.message}</b></p>`}
    <form class="stack" onSubmit=${submitting(signIn)}>
      <${OwnName} value=${name} onType=${setName} autofocus />
      <${Password} label=${t("Password")} value=${password} onType=${setPassword} />
      <${Problem} error=${request.error} />
      <button class="primary">${t("Sign in")}</button>
    </form>
    <details>
      <summary>${t("No password, or forgotten it?")}</summary>
      <ul class="stack">
        <li>${t("A teacher asks an admin of the school for a new link.")}</li>
        <li>${t("A cover teacher opens their cover link again.")}</li>
        <li>
          ${t("The owner starts Class24 from its icon, or opens the link that it printed when it started.")}
        </li>
      </ul>
    </details>
    <p><a href="/">${t("Join a game")}</a></p>
  <//>`;
}

mount(html`<${SignIn} />`);
