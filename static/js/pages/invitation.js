/** Where a teacher's link leads. Nothing happens until they press the button. */

import { api, useRequest } from "../lib/api.js";
import { html, pageData, submitting, useState } from "../lib/ui.js";
import { t, when } from "../lib/words.js";
import { Problem } from "../parts/dialog.js";
import { mount } from "../parts/mount.js";
import { SignedOut, OwnName, Password } from "../staff/fields.js";

const { invited, link } = pageData;

function Invitation() {
  const request = useRequest();
  const [name, setName] = useState(invited.name);
  const [password, setPassword] = useState("");
  const accept = async () => {
    await api("POST", `/api/invitations/${link}`, { name, password });
    location.replace("/teacher");
  };
  const cover = invited.role === "cover";
  return html`<${SignedOut} title=${t("Welcome, {name}", { name: invited.name })}>
    <form class="stack" onSubmit=${submitting(() => request.run(accept))}>
      ${
        cover
          ? html`${invited.classes.length > 0 && html`<p class="big">${t("You are covering {classes}", { classes: invited.classes })}</p>`}
              <p>${t("Your link works until {when}.", { when: when(invited.expires_at) })}</p>`
          : html`<p>
                ${t("From now on you sign in at {address}, with this name and password.", { address: `${location.host}/teacher` })}
              </p>
              <${OwnName} value=${name} onType=${setName} />
              <${Password}
                label=${t("Choose a password")}
                value=${password}
                onType=${setPassword}
                shortest=${invited.shortest_password}
              />`
      }
      <${Problem} error=${request.error} />
      <button class="primary">${cover ? t("Go to the games") : t("Save and sign in")}</button>
    </form>
  <//>`;
}

mount(html`<${Invitation} />`);
