// A sheet is whole without this: its times then stay in UTC, and the browser's menu prints it.

const { lang } = document.documentElement;
// The reader's own variant of the sheet's language, for its order of day and month and its clock.
const locale = navigator.languages.find((code) => code.split("-")[0] === lang) ?? lang;

for (const time of document.querySelectorAll("time")) {
  const moment = new Date(time.dateTime);
  time.textContent = moment.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

const button = document.querySelector("button.print");
button?.addEventListener("click", () => print());
button?.removeAttribute("hidden");
