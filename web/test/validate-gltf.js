// node web/test/validate-gltf.js FILE.glb...
// Runs the Khronos validator. Exits with 1 if it finds an error or a warning.

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { validateBytes } from "gltf-validator";

const SEVERITIES = ["error", "warning", "note", "hint"];
// Markers are empty nodes, and a custom tile may have any size.
const EXPECTED = ["NODE_EMPTY", "IMAGE_NPOT_DIMENSIONS"];

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Usage: node web/test/validate-gltf.js FILE.glb...");
  process.exit(2);
}
for (const file of files) {
  const bytes = new Uint8Array(await readFile(file));
  const { issues, info } = await validateBytes(bytes, { format: "glb", ignoredIssues: EXPECTED, maxIssues: 0 });
  const counts = `${issues.numErrors} errors, ${issues.numWarnings} warnings`;
  console.log(`${basename(file)}: ${counts} (${info?.totalTriangleCount ?? 0} triangles, ${bytes.length} bytes)`);
  for (const { severity, code, pointer, message } of issues.messages.slice(0, 20)) {
    console.log(`  ${SEVERITIES[severity]} ${code} ${pointer ?? ""}: ${message}`);
  }
  if (issues.numErrors + issues.numWarnings > 0) process.exitCode = 1;
}
