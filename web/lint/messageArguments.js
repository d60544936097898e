import { readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

const english = JSON.parse(
  readFileSync(`${import.meta.dirname}/../../internal/messages/pages/en.json`, "utf8"),
);

/** The host's words and the tag for bold, which every message is given. */
const given = /^(b|product|(an?)?(top)?(groups?|subgroups?|projects?|owners?|and|or)+)$/i;

const namesIn = (elements) =>
  elements.flatMap(({ type, value, children = [], options = {} }) => [
    ...(type === TYPE.literal || type === TYPE.pound ? [] : [value]),
    ...namesIn([...children, ...Object.values(options).flatMap((option) => option.value)]),
  ]);

/** A message that lacks an argument throws as it is shown, and tsc can't see into the catalog's text. */
export const messageArguments = {
  meta: { type: "problem", messages: { missing: "The message {{id}} needs {{name}}." } },
  create(context) {
    const { getTypeAtLocation } = context.sourceCode.parserServices;
    function check(call) {
      const [ids, values] = call.arguments.map((argument) => getTypeAtLocation(argument));
      const possible = ids.isUnion() ? ids.types : [ids];
      // Code that takes any id passes on what its caller gave.
      if (possible.length >= Object.keys(english).length) return;
      for (const { value: id } of possible)
        for (const name of new Set(namesIn(parse(english[id] ?? ""))))
          if (!given.test(name) && !values?.getProperty(name))
            context.report({ node: call, messageId: "missing", data: { id, name } });
    }
    return {
      'CallExpression[callee.name="t"]': check,
      'CallExpression[callee.object.name="t"][callee.property.name="rich"]': check,
      'NewExpression[callee.name="PageError"]': check,
    };
  },
};
