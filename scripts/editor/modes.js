import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { pythonLanguage } from "@codemirror/lang-python";
import { LanguageSupport } from "@codemirror/language";

// The package's own `python()` would bring in completions that are never used.
const python = () => new LanguageSupport(pythonLanguage);

export const MODES = { python, java, cpp };
