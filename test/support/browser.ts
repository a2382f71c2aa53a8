import { join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { createHandler } from '../../main/hosts/handler.ts';
import { serveOnLoopback } from '../../main/hosts/loopback.ts';
import { root } from './files.ts';
import { findBrowser } from './find-browser.ts';

async function openPage(browser, address, problems, { dark = false, width = 1280 }) {
  const page = await browser.newPage({
    viewport: { width, height: 720 },
    colorScheme: dark ? 'dark' : 'light',
  });
  page.setDefaultTimeout(30_000);
  const { origin } = new URL(address);
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on(
    'console',
    (message) => message.type() === 'error' && problems.push(`${message.text()} ${message.location().url}`),
  );
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.origin !== origin && url.protocol !== 'data:') problems.push(`Outside request: ${url}`);
  });
  await page.goto(address);

  return {
    page,
    /** `go('corpus?category=Airport')` */
    go: (route) => page.evaluate((to) => location.assign(`#/${to}`), route),
    button: (name) => page.getByRole('button', { name, exact: true }),
    /** Answers the file chooser. */
    async choose(path) {
      await page.getByLabel('Name or full path').fill(path);
      await page.keyboard.press('Enter');
    },
    /** The nodes and edges of the first drawn tree. */
    tree: () =>
      page
        .locator('.tree')
        .first()
        .evaluate((tree) =>
          tree._cyreg.cy
            .elements()
            .map((element) => ({ ...element.data(), group: element.group(), classes: element.classes() })),
        ),
    /** What axe finds wrong with the screen as it stands, by all its rules or those in `runOnly`. */
    async violations(runOnly) {
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      const { violations } = await page.evaluate((options) => window.axe.run(options), {
        resultTypes: ['violations'],
        runOnly,
      });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
    },
    /** Into `test-results/`, for judging the look. */
    screenshot: (name) => page.screenshot({ path: join(root, 'test-results', `${name}.png`) }),
  };
}

/**
 * Serves a session and opens it in a browser at 1280×720. `close()` fails the test if the page threw,
 * broke its content policy or asked for anything outside.
 */
export async function openApp(session, { screen = '', dark = false } = {}) {
  const host = await serveOnLoopback(createHandler(session));
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--disable-gpu', '--disable-quic'],
  });
  const problems = [];
  const app = {
    ...(await openPage(browser, host.url, problems, { dark })),
    /** Someone else's browser, at a personal link. */
    visit: (link, options = {}) => openPage(browser, link, problems, options),
    async close() {
      const seen = [...problems];
      await browser.close();
      await session.jobs.cancelAll();
      await host.close();
      if (seen.length) throw new Error(seen.join('\n'));
    },
  };
  if (screen) await app.go(screen);
  return app;
}
