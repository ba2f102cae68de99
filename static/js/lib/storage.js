// JSON in the browser's storage, which may be blocked or full.
function wrap(name) {
  return {
    get(key) {
      try {
        return JSON.parse(window[name].getItem(key));
      } catch {
        return null;
      }
    },

    /** Null removes the key. Returns whether it worked. */
    set(key, value) {
      try {
        if (value === null) window[name].removeItem(key);
        else window[name].setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },

    keys(prefix) {
      try {
        return Object.keys(window[name]).filter((key) => key.startsWith(prefix)).sort();
      } catch {
        return [];
      }
    },

    /** Calls back with the value when another tab changes it. */
    watch(key, callback) {
      addEventListener("storage", (event) => event.key === key && callback(this.get(key)));
    },
  };
}

export const local = wrap("localStorage");
export const session = wrap("sessionStorage");
