import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { servePage } from "../../../sim/web/server.js";

test("the server gives one page, on loopback, under its own name", async () => {
  const { server, url } = await servePage("<p>é", 0);
  onTestFinished(() => void server.close());
  const statusOf = (path: string, headers = {}) =>
    new Promise((done) => get(url + path, { headers }, (reply) => done(reply.resume().statusCode)));

  expect(server.address()).toMatchObject({ address: "127.0.0.1" });
  expect(await (await fetch(url)).text()).toBe("<p>é");
  expect(await statusOf("package.json")).toBe(404);
  expect(await statusOf("", { host: "other.example" })).toBe(403);
  await expect(servePage("", Number(new URL(url).port))).rejects.toThrow("is in use");
});
