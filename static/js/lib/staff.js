/** Which kind of teacher a page is for. */

import { pageData } from "./ui.js";
import { t } from "./words.js";

/** They run games, and see no report. */
export const isCover = pageData.role === "cover";

/** The owner too, and so one teacher on a laptop. */
export const isAdmin = pageData.role === "owner" || pageData.role === "admin";

/** False for one teacher on a laptop, who meets no word of other teachers. */
export const hasAccounts = Boolean(pageData.accounts);

/** The `{id, name}` of the school that the owner is working in, if there are several. */
export const schoolHere = pageData.school;

/** @param {{name: string}} school */
export const schoolName = ({ name }) => name || t("The first school");

/** An admin sees others' classes too, and two may have one name. @param {{name: string, taught_by?: string | null}} of */
export const classLabel = (of) => (of.taught_by ? `${of.name} · ${of.taught_by}` : of.name);
