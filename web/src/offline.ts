// Has the page stored for use without a network, and takes up a new release when that disturbs nothing.
import type { Work } from "./work.ts";

const CALM_CHECK_MS = 1000;

/** A reload keeps all but what lies in a dialog, a field's focus, and work that is running. */
function isCalm(): boolean {
  const typing = document.activeElement?.matches(
    "input:not([type=radio], [type=checkbox]), select",
  );
  return (
    document.body.dataset.busy === "false" && !document.querySelector("dialog[open]") && !typing
  );
}

export async function keepOffline(work: Work) {
  // It is missing where the page is not served securely.
  if (!("serviceWorker" in navigator)) return;
  const { serviceWorker } = navigator;
  const release = new URL(".", import.meta.url).href;
  serviceWorker.addEventListener("message", ({ data }) => {
    if (data === release) return;
    setInterval(() => {
      if (isCalm()) location.reload();
    }, CALM_CHECK_MS);
  });
  // By then the engine is in the browser's cache, and is not downloaded twice.
  await work.answered;
  const renew = async () => {
    const registration = await serviceWorker.register("offline.js");
    if (!registration.installing) await registration.update();
  };
  const tryAgain = () => {
    if (!document.hidden) renew().catch(() => undefined);
  };
  serviceWorker.register("offline.js").catch(() => undefined);
  // Storing may have failed, and an installed page may stay open for weeks.
  addEventListener("online", tryAgain);
  document.addEventListener("visibilitychange", tryAgain);
}
