/** Runs in the page before its scripts. `nextCommit()` then resolves when the next transaction that writes has committed. */
export const watchCommits = (): void => {
  const { transaction } = IDBDatabase.prototype;
  const waiting = [];
  window.nextCommit = () => new Promise((resolve) => waiting.push(resolve));
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    if (begun.mode === "readwrite") {
      begun.addEventListener("complete", () => waiting.splice(0).forEach((resolve) => resolve()));
    }
    return begun;
  };
};
