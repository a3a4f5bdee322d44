test("the cores work under Jest's jsdom", async () => {
  expect(await require("./jsdom.cjs")()).toBe("é🟥 é🟥 string string é🟥 é🟥 string string");
}, 120_000);
