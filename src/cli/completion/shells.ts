// Each script only passes the typed words back to Slipway, so a saved one never goes stale.
import { type Candidate, candidatesFor } from "./candidates.ts";

interface Shell {
  readonly script: string;
  /** The lines that the script reads, for the words after `slipway`. The last word is the one under the cursor. */
  answer(words: readonly string[]): Promise<string[]>;
}

/** Asks the shell to complete a path itself. */
const pathMark = "<path>";

const bash: Shell = {
  script: `_slipway() {
  local line
  COMPREPLY=()
  while IFS= read -r line; do
    if [[ $line == "${pathMark}" ]]; then
      compopt -o default 2>/dev/null
    else
      [[ $line == *: ]] && compopt -o nospace 2>/dev/null
      COMPREPLY+=("$line")
    fi
  done < <(slipway completion bash -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _slipway slipway`,
  async answer(pieces) {
    const words = rejoined(pieces);
    // Bash replaces only what follows the last = or :.
    const kept = /^.*[=:]/.exec(words.at(-1) ?? "")?.[0].length ?? 0;
    return linesFor(words, ({ word }) => word.slice(kept));
  },
};

const zsh: Shell = {
  script: `#compdef slipway
_slipway() {
  local -a lines
  lines=(\${(f)"$(slipway completion zsh -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if [[ $lines[1] == "${pathMark}" ]]; then
    compset -P '--*='
    _files
  elif [[ $lines[1] == *'\\:' ]]; then
    _describe slipway lines -S ''
  else
    _describe slipway lines
  fi
}
if [[ $funcstack[1] == _slipway ]]; then
  _slipway "$@"
else
  (( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
  compdef _slipway slipway
fi`,
  answer: (words) => linesFor(words, ({ word, help }) => word.replaceAll(":", "\\:") + (help ? `:${help}` : "")),
};

const fish: Shell = {
  script: `function __slipway_complete
    set -l typed (commandline -opc)
    set -l current (commandline -ct)
    set -l lines (slipway completion fish -- $typed[2..] "$current" 2>/dev/null)
    if test "$lines[1]" = "${pathMark}"
        set -l flag (string match -r -- '^--[^=]*=' "$current")
        string join -- \\n "$flag"(__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$current"))
    else
        string join -- \\n $lines
    end
end
complete -c slipway -f -a '(__slipway_complete)'`,
  answer: (words) => linesFor(words, ({ word, help }) => (help ? `${word}\t${help}` : word)),
};

export const shells: ReadonlyMap<string, Shell> = new Map(Object.entries({ bash, zsh, fish }));

async function linesFor(words: readonly string[], toLine: (candidate: Candidate) => string): Promise<string[]> {
  const candidates = await candidatesFor(words);
  return candidates === "path" ? [pathMark] : candidates.map(toLine);
}

/** Bash splits `--format=json` and `rule:cluster` into three words each. */
function rejoined(pieces: readonly string[]): string[] {
  const isBreak = (piece: string | undefined): boolean => piece === "=" || piece === ":";
  const words: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    const continues = isBreak(piece) || (piece !== "" && isBreak(pieces[index - 1]));
    words.push(continues ? `${words.pop() ?? ""}${piece}` : piece);
  }
  return words;
}
