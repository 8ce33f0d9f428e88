// Paths, data and ACLs are anyone's text. None of it may move the cursor, or reorder what is on the screen.

const UNSAFE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function escapeCharacter(character: string): string {
  const code = character.charCodeAt(0);
  return code > 0xff ? unicodeEscape(character) : `\\x${code.toString(16).padStart(2, "0")}`;
}

function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function escapeLine(text: string): string {
  return text.replace(UNSAFE, escapeCharacter);
}

/** Keeps line breaks and tabs. */
export function escapeText(text: string): string {
  return text.replace(UNSAFE, (character) => ("\n\t".includes(character) ? character : escapeCharacter(character)));
}

/** The result is JSON with the same meaning. */
export function escapeJson(json: string): string {
  return json.replace(UNSAFE, unicodeEscape);
}
