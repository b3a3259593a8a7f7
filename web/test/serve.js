// node web/test/serve.js FOLDER [PORT]

import { serve } from "./server.js";

const [folder, port = "8080"] = process.argv.slice(2);
if (!folder) {
  console.error("Usage: node web/test/serve.js FOLDER [PORT]");
  process.exit(2);
}
console.log((await serve(folder, Number(port))).url);
