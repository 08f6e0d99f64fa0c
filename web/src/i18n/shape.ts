/** What a message takes and chooses by. The tests hold the code and the translations to the English by it. */

import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";

export interface Shape {
  /** Every argument and tag. */
  names: Set<string>;
  /** Those that are shown. */
  shown: Set<string>;
  /** The cases of each select, by its argument. */
  cases: Map<string, Set<string>>;
  plurals: { name: string; type: Intl.PluralRuleType; forms: string[] }[];
}

export function shapeOf(message: MessageFormatElement[]): Shape {
  const shape: Shape = { names: new Set(), shown: new Set(), cases: new Map(), plurals: [] };
  function visit(elements: MessageFormatElement[], counted?: string) {
    for (const element of elements) {
      if (element.type === TYPE.literal) continue;
      const name = element.type === TYPE.pound ? (counted ?? "#") : element.value;
      shape.names.add(name);
      if (element.type === TYPE.select || element.type === TYPE.plural) {
        const forms = Object.keys(element.options);
        if (element.type === TYPE.plural) shape.plurals.push({ name, type: element.pluralType ?? "cardinal", forms });
        else shape.cases.set(name, new Set([...(shape.cases.get(name) ?? []), ...forms]));
        for (const { value } of Object.values(element.options))
          visit(value, element.type === TYPE.plural ? name : counted);
      } else {
        shape.shown.add(name);
        if (element.type === TYPE.tag) visit(element.children, counted);
      }
    }
  }
  visit(message);
  return shape;
}
