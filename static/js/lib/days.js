/** The school's days, as 2026-03-09. They are the server's, so the device's time zone plays no part. */

import { language, t } from "./words.js";

export const DAY = 86400000;

/** @param {string} day @param {number} days */
export const daysAfter = (day, days) => new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** @param {string} day @param {string} today */
export function dayName(day, today) {
  if (day === today) return t("today");
  if (day === daysAfter(today, 1)) return t("tomorrow");
  return new Date(day).toLocaleDateString(language, {
    weekday: "long",
    day: "numeric",
    month: "short",
    timeZone: "UTC",
  });
}
