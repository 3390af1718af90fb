// Which keywords a new game is played with: the table's, or a list that is pasted here.

import { get, post } from "../api.js";
import { button, field, h, redraw, select } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { asSentence, describe } from "../notices.js";
import { ENGLISH_ONLY } from "./bots.js";

const TYPING_PAUSE_MS = 400;
const MOST_BYTES = 60_000;
const WAYS = [
  ["", "Let the table judge"],
  ["as-written", "As written"],
  ["tidied", "Tidied"],
];
const TOO_LONG = {
  message: "this list is too long to paste",
  remedy: "Paste up to about 5,000 words, or open the whole list in the studio.",
};

/** `deck` describes the table's own list. `wantsBots` is asked at each `draw`. */
export function listChoice(deck, wantsBots) {
  const placeholder = "Paste at least 40 words, or leave this empty for the table’s own list";
  const box = h("textarea", { rows: 3, dir: "auto", spellcheck: "false", placeholder });
  const language = select(deck.languages, deck.language);
  const named = deck.languages.filter(([code]) => code);
  const pastedLanguage = select([["", "Tell from the words"], ...named], "");
  const way = select(WAYS, "");
  const [about, settings] = [h("div.stack.about", { role: "status" }), h("div.stack")];
  const [tableField, pastedField] = [language, pastedLanguage].map((c) => field("Language", c));
  const wayField = field("How to read it", way);
  const clear = button("Use the table’s list instead", () => setAside(box.value));
  const restore = button("Bring back my words", () => setAside(null));
  const aside = kept("pasted list, set aside");
  let [answer, pause] = [null, null];
  keepInputs(kept("language", deck.language), [language]);
  keepInputs(kept("pasted list"), [box, pastedLanguage, way]);

  const isPasted = () => box.value.trim() !== "";

  function setAside(text) {
    box.value = text === null ? aside.read("") : "";
    aside.write(text);
    box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function read() {
    if (!isPasted()) return { language: language.value };
    return {
      pasted: box.value.split("\n"),
      language: pastedLanguage.value,
      read: way.value || null,
    };
  }

  async function ask() {
    const asked = JSON.stringify(read());
    const reading = async () => {
      if (new Blob([asked]).size > MOST_BYTES) return { trouble: TOO_LONG };
      return isPasted() ? post("clover/pasted", read()) : get(`clover?language=${language.value}`);
    };
    const given = await reading().catch((trouble) => ({ trouble }));
    if (asked !== JSON.stringify(read())) return;
    answer = given;
    draw();
  }

  function oninput({ target }) {
    answer = null;
    if (target === box && !isPasted()) {
      [way.value, pastedLanguage.value] = ["", ""];
      way.dispatchEvent(new Event("input"));
    }
    draw();
    clearTimeout(pause);
    pause = setTimeout(ask, target === box ? TYPING_PAUSE_MS : 0);
  }

  function draw() {
    const { trouble, botTrouble, first = [], warnings = [], hasGuess, ...rest } = answer ?? {};
    const own = [pastedField, (hasGuess || way.value) && wayField, clear];
    redraw(settings, isPasted() ? own : [tableField, aside.read() && restore]);
    redraw(
      about,
      trouble && h("div.ruling.forbidden", describe(trouble)),
      wantsBots() && botTrouble && h("div.ruling.forbidden", describe(botTrouble)),
      first.length > 0 &&
        h(
          "p.first-words",
          first.map((word) => h("bdi", word)),
          first.length < rest.total && "…",
        ),
      rest.about && h("p.hint", rest.about.map(asSentence).join(" ")),
      wantsBots() && !botTrouble && rest.isTranslated && h("p.hint", ENGLISH_ONLY),
      warnings.map((warning) => h("p.ruling.doubtful", asSentence(warning))),
    );
  }

  draw();
  ask();
  const element = h("div.stack", { oninput }, field("Your own words", box), about, settings);
  return { element, read, draw };
}
