import assert from "node:assert/strict";
import { activate, sees, texts, until } from "./browser.js";
import { test } from "./test.js";
import { becomes, prepare, reload } from "./visit.js";

/** The tags of the languages of which any file has been fetched. */
const fetched = (site) => [
  ...new Set(site.log.flatMap(({ file }) => file.match(/^files\/\w+-([a-z]{2}(?:-[A-Z]{2})?)\./)?.[1] ?? [])),
];

const writing = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);

function preferLanguages(tags) {
  Object.defineProperty(navigator, "languages", { value: tags });
}

async function choose(page, name) {
  await activate(page, "Settings");
  await activate(page, "Language: System");
  await activate(page, name);
}

test("in English it fetches no other language, and a chosen one then works offline", async (t) => {
  const { site, open } = await prepare(t);
  const page = await open();
  await sees(page, "Ready offline");
  assert.deepEqual(fetched(site), []);
  await choose(page, "日本語");
  await becomes(() => writing(page), "ja ltr");
  assert.deepEqual(fetched(site), ["ja"]);

  site.isDown = true;
  await reload(page);
  assert.equal(await writing(page), "ja ltr");
  await sees(page, "設定");
});

for (const [tags, wanted] of [
  [["cy", "pt-PT", "en"], "pt-BR ltr"],
  [["zh-HK"], "zh-TW ltr"],
  [["uk"], "uk ltr"],
  [["ar-EG"], "ar rtl"],
]) {
  test(`a browser that prefers ${tags} loads and starts in ${wanted}`, async (t) => {
    const { site, begin } = await prepare(t);
    site.inject(preferLanguages, tags);
    let release;
    const held = new Promise((go) => (release = go));
    site.alter = async (file, body) => (file.endsWith(".ftl") && (await held), body);
    const page = await begin();
    await becomes(() => writing(page), wanted);
    assert.doesNotMatch((await texts(page, "#status"))[0], /Loading/);
    release();
    await until("the game", () => page.evaluate(() => document.querySelector("#cover").hidden));
    // The game sets these too, and would set English if it had no font.
    assert.equal(await writing(page), wanted);
    assert.deepEqual(fetched(site), [wanted.split(" ")[0]]);
  });
}

test("a language that cannot be fetched is named, and comes when there is a connection", async (t) => {
  const { site, open } = await prepare(t);
  const page = await open();
  site.alter = (file, body) => (file.endsWith(".ftl") ? null : body);
  await choose(page, "Deutsch");
  await sees(page, "German could not be downloaded");
  site.alter = (_file, body) => body;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await sees(page, "Einstellungen");
});
