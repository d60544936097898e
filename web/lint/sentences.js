// Selectors for no-restricted-syntax, which find text for customers that is not in the catalog.

/** A capitalised word at the start, or two words in a row. */
const sentence = String.raw`/^[A-Z][a-z]+(?![\w-])|[A-Z][a-z]+ [a-z]|(^| )[a-z]+ [a-z]{2,}( |[.?!]?$)/`;
const letter = "/[A-Za-z]/";
const shown = "/^(aria-label|aria-valuetext|alt|title|label|placeholder|description|about|submit|done)$/";

/** Where a string is code, or an error for developers. */
const code = [
  "TSLiteralType > *",
  "CallExpression[callee.property.name=/^(includes|postMessage)$/] > Literal",
  'CallExpression[callee.property.name="replaceSync"] TemplateElement',
  `TemplateElement[value.raw=/^(query|mutation|subscription|Bearer) /]`,
  'CallExpression[callee.name="parse"] > Literal',
  'JSXElement[openingElement.name.name="Code"] > JSXText',
  "Property > .key",
  'BinaryExpression[operator="==="] > *',
  'CallExpression[callee.name="graphql"] *',
  'JSXAttribute[name.name="className"] *',
  'ThrowStatement > NewExpression[callee.name="Error"] *',
].join(", ");

export const sentences = [
  `JSXText[value=${letter}]:not(${code})`,
  `JSXAttribute[name.name=${shown}] > Literal[value=${letter}]`,
  `:matches(JSXElement, JSXFragment) > JSXExpressionContainer > :matches(ConditionalExpression, LogicalExpression) > Literal[raw=/^"/][value=${letter}]`,
  `Literal[raw=/^["']/][value=${sentence}]:not(${code})`,
  `TemplateElement[value.raw=${sentence}]:not(${code})`,
].map((selector) => ({
  selector,
  message: "Put this text in internal/messages/pages/en.json, and show it with t().",
}));
