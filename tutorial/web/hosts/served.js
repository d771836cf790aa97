// This does what every page under `cangkul serve` needs at once, before the front end has been fetched.

import { rememberInCookie, watchLanguageSwitch } from "./address.js";
import { freeKernel, pageConfig } from "./seat.js";

/**
 * Free the kernel on `pagehide`, which comes when the page has truly been left. Voilà would do it on `beforeunload`,
 * but iOS never sends that, and elsewhere it comes even if the page then stays.
 */
function freeKernelOnLeaving() {
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), { capture: true });
  addEventListener("pagehide", () => freeKernel(pageConfig(document).kernelId));
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

freeKernelOnLeaving();
watchLanguageSwitch(rememberInCookie);
