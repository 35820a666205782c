// Puts the loading screen into the player's language, before anything has been downloaded.
// packaging/web/build.sh copies this into index.html. The game makes its own choice once it runs.

{
  /** @type {import("./build.js").Languages} */
  const languages = JSON.parse(document.querySelector("#languages")?.textContent ?? "");

  /** @param {string} tag */
  const writing = (tag) => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return `${language}-${script}`;
    } catch {
      return undefined;
    }
  };
  const setting = () => {
    try {
      return JSON.parse(localStorage.getItem("twenty48/settings.json") ?? "").language;
    } catch {
      return undefined;
    }
  };
  const wanted = setting() ? [setting()] : navigator.languages;
  const found = wanted.map((tag) => Object.keys(languages).find((own) => writing(own) === writing(tag)));
  const tag = found.find(Boolean) ?? "en";

  Object.assign(document.documentElement, { lang: tag, dir: languages[tag].direction });
  Object.assign(document.querySelector("#status") ?? {}, { textContent: languages[tag].loading });
  Object.assign(document.querySelector("#retry") ?? {}, { textContent: languages[tag].retry });
}
