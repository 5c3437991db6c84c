// Starts worker.js, and lets a new version of the site take over when that interrupts nothing.

const CHECK_MS = 1000;

/** @param {() => boolean} isIdle */
export async function watch(isIdle) {
  const registration = await navigator.serviceWorker.register('worker.js', { updateViaCache: 'none' });
  let isReplaced = false;
  navigator.serviceWorker.addEventListener('controllerchange', () => { isReplaced = true; });
  const timer = setInterval(() => {
    if (!isIdle()) return;
    registration.waiting?.postMessage('take over');
    if (isReplaced) {
      clearInterval(timer);
      location.reload();
    }
  }, CHECK_MS);
  document.addEventListener('visibilitychange', () => document.hidden || registration.update().catch(() => {}));
}
