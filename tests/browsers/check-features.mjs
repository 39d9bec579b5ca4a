// Fails if the page's scripts use a part of the DOM or of JavaScript's library that is missing from
// a browser that package.json lists. TypeScript tells what each name stands for, and MDN's data
// tells since when each browser has it. Other files can be given as arguments.

import { createRequire } from "node:module";
import browserslist from "browserslist";
import ts from "typescript";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const known = { ...data.api, ...data.javascript.builtins };
const browsers = browserslist().map((one) => one.replace("ios_saf", "safari_ios").split(" "));

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(process.argv[2] ? process.argv.slice(2) : fileNames, options);
const checker = program.getTypeChecker();

/** The name of a type and those of its ancestors, as MDN files a member under one of them. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const apparent = checker.getApparentType(type);
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  return [apparent.symbol?.name ?? "", ...bases.flatMap(lineage)];
}

/** Pairs of a feature's name and its entry in MDN's data, which may not exist. */
function candidates(node) {
  if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
    return [["lookbehind", data.javascript.regular_expressions.lookbehind_assertion]];
  }
  const declarations = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations;
  if (!program.isSourceFileDefaultLibrary((declarations?.[0] ?? node).getSourceFile())) return [];
  const { text, parent } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) {
    return [[text, known[text] ?? known.Window[text]]];
  }
  const owners = lineage(checker.getTypeAtLocation(parent.expression));
  const members = [text, `${text}_static`, `${text.replace(/^on/, "")}_event`];
  return [...owners, parent.expression.getText()].flatMap((owner) => [
    ...members.map((member) => [`${owner}.${text}`, known[owner]?.[member]]),
    ...(owner === "Window" ? [[text, known[text]]] : []),
  ]);
}

function has(entry, [browser, version]) {
  const number = (text) => Number.parseFloat(`${text}`.replace("≤", ""));
  return [entry.__compat.support[browser]].flat().some((way) => {
    const isPlain = !way.flags && !way.prefix && !way.alternative_name;
    const hasGone = number(way.version_removed) <= number(version);
    return isPlain && !hasGone && number(way.version_added) <= number(version);
  });
}

function check(node) {
  const [name, entry] = candidates(node).find(([, found]) => found?.__compat) ?? [];
  const lacking = entry && browsers.findLast((one) => !has(entry, one));
  if (lacking) {
    const file = node.getSourceFile();
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    console.error(`${file.fileName}:${line}: ${name} is missing from ${lacking.join(" ")}`);
    process.exitCode = 1;
  }
  ts.forEachChild(node, check);
}

for (const file of program.getSourceFiles()) {
  if (!file.isDeclarationFile) check(file);
}
