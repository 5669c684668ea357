import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { UserError } from "../../board/errors.js";

const LOOPBACK = "127.0.0.1";
/** Another site can point its own name at this computer, and would then be let in as itself. */
const OWN_NAMES = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Serves one page, to this computer only. */
export async function servePage(
  page: string,
  port: number,
): Promise<{ server: Server; url: string }> {
  const server = createServer(({ url = "", headers }, response) => {
    if (!OWN_NAMES.test(headers.host ?? "")) response.writeHead(403).end(`Use ${LOOPBACK}.\n`);
    else if (!/^\/(index\.html)?(\?|$)/.test(url)) response.writeHead(404).end("Not found.\n");
    else {
      const type = "text/html; charset=utf-8";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(page);
    }
  });
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const problem = code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`;
    throw new UserError(`Port ${port} ${problem}. Choose another with --port.`);
  }
  return { server, url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/` };
}
