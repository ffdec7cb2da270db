/** Messages in the reader's language. `game.ts` gives the conventions. */
import { FluentBundle, FluentResource } from '@fluent/bundle';
import type { Message } from '../transport/types';
import { settings, type Language } from '../lib/settings.svelte';

export type Args = Record<string, string | number | string[]>;

/** Fluent sources, by a path that ends in `en.ftl` or `fr.ftl`. */
export type Sources = Record<string, string>;

/** The forms of a name, by the suffix of the variable that gets each: '', '_to', '_of'... */
export type Forms = Record<string, string>;

/** Finds the forms of an argument's value, if it names something. */
export type Namer = (argument: string, value: string) => Forms | undefined;

const OWN: Sources = import.meta.glob('./*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const unbreakable = (french: string) => french.replace(/ (?=[:;!?%»])|(?<=«) /g, '\u00a0');

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const LISTS = { en: new Intl.ListFormat('en-GB'), fr: new Intl.ListFormat('fr') };

export const list = (items: string[]) => LISTS[settings.language].format(items);

export class Words {
  #sources: [string, string][];
  #bundles: Partial<Record<Language, FluentBundle>> = {};

  /** The shell's words, and over them a game's. */
  constructor(sources: Sources = {}) {
    this.#sources = Object.entries({ ...OWN, ...sources });
  }

  /** These words, and more. */
  plus(sources: Sources): Words {
    return new Words({ ...Object.fromEntries(this.#sources), ...sources });
  }

  get #bundle(): FluentBundle {
    return (this.#bundles[settings.language] ??= this.#compile(settings.language));
  }

  #compile(language: Language): FluentBundle {
    const bundle = new FluentBundle(language, { useIsolating: false });
    for (const [path, source] of this.#sources) {
      if (!path.endsWith(`${language}.ftl`)) continue;
      const resource = new FluentResource(language === 'fr' ? unbreakable(source) : source);
      bundle.addResource(resource, { allowOverrides: true });
    }
    return bundle;
  }

  #pattern(id: string) {
    const [name, attribute] = id.split('.');
    const message = this.#bundle.getMessage(name);
    return attribute ? message?.attributes[attribute] : message?.value;
  }

  has(id: string): boolean {
    return Boolean(this.#pattern(id));
  }

  /** A message's value and attributes, if there is such a message. */
  forms(id: string, args: Record<string, string | number> = {}): Forms | undefined {
    const message = this.#bundle.getMessage(id);
    if (!message?.value) return undefined;
    const forms: Forms = { '': this.#bundle.formatPattern(message.value, args, []) };
    for (const [attribute, pattern] of Object.entries(message.attributes)) {
      forms[`_${attribute}`] = this.#bundle.formatPattern(pattern, args, []);
    }
    return forms;
  }

  t(id: string, args: Args = {}, namer: Namer = () => undefined): string {
    const pattern = this.#pattern(id);
    if (!pattern) {
      console.error(`No message ${id}`);
      return id;
    }
    const errors: Error[] = [];
    const text = this.#bundle.formatPattern(pattern, spell(args, namer), errors);
    for (const error of errors) console.error(`In message ${id}: ${error.message}`);
    return text;
  }

  /** A refusal from the server, which may be newer than this page and have codes that it lacks. */
  error({ code, args }: Message, namer?: Namer): string {
    const id = this.has(`error-${code}`) ? `error-${code}` : 'error-unexpected';
    return capital(this.t(id, args, namer));
  }
}

function spell(args: Args, namer: Namer): Record<string, string | number> {
  const variables: Record<string, string | number> = {};
  for (const [argument, value] of Object.entries(args)) {
    if (typeof value === 'number') {
      variables[argument] = value;
      continue;
    }
    const values = Array.isArray(value) ? value : [value];
    const names = values.map((one): Forms => namer(argument, one) ?? { '': one });
    for (const suffix of Object.keys(names[0] ?? { '': '' })) {
      const forms = names.map((name) => name[suffix] ?? name['']);
      variables[argument + suffix] = forms.length === 1 ? forms[0] : list(forms);
    }
    if (Array.isArray(value)) variables[`${argument}_count`] = value.length;
    else variables[`${argument}_id`] = value;
  }
  return variables;
}

export const commonWords = new Words();

export const t = (id: string, args?: Args) => commonWords.t(id, args);
