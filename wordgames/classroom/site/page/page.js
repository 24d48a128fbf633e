// A JupyterLite extension with what a beginner needs of the page. It is served as written.
(() => {
  const INTERRUPT_ANSWER = "^C\u2060"; // kernel.py turns this answer into a KeyboardInterrupt.
  const RESTART = "wordgames:restart";
  const STUCK_MS = 3000;
  const SETTLE_MS = 300;
  const NOTICE_MS = 8000;
  const PRINT_MS = 100;
  const RELOAD_MS = 3000; // After a reload, the page before may take a moment to let go.

  const notify = (app, message, type, options) =>
    app.commands.execute("apputils:notify", { message, type, options });
  const documents = (app) => [...app.shell.widgets("main")].filter((tab) => tab.context);
  const tabOfKernel = (app, id) =>
    documents(app).find((tab) => tab.sessionContext?.session?.kernel?.id === id);

  function forEachNewKernel(kernels, action) {
    kernels.changed.connect((_, { type, newValue }) => type === "add" && action(newValue));
  }

  /** Python takes a while to start, and a cell that waits for it looks dead. */
  function sayWhenPythonStarts(app, kernels) {
    forEachNewKernel(kernels, async (kernel) => {
      const message = "Python is starting, which can take a minute. You can read on meanwhile.";
      const id = await notify(app, message, "in-progress", { autoClose: false });
      const [{ status }] = await Promise.allSettled([kernel.ready]);
      app.commands.execute("apputils:dismiss-notification", { id });
      if (status === "rejected" && !kernel.isDisposed) {
        const failed = "Python could not start. Check that you are online, then reload the page.";
        notify(app, failed, "error", { autoClose: false });
      }
    });
  }

  /**
   * Pass on printed text a batch at a time. Drawn a print at a time, a few thousand lines freeze
   * the tab for minutes. Returns a function that passes on the waiting text at once.
   */
  function batchPrints(kernels) {
    let batch = null;
    const flush = () => {
      batch?.send(batch.message);
      batch = null;
    };
    forEachNewKernel(kernels, (kernel) => {
      const send = kernel._sendMessage; // JupyterLite has no public hook for this.
      kernel._sendMessage = (message) => {
        const isText = message.header.msg_type === "stream";
        const place = `${message.parent_header?.msg_id} ${message.content.name}`;
        if (isText && batch?.place === place) {
          batch.message.content.text += message.content.text;
          return;
        }
        flush();
        if (!isText) return send(message);
        batch = { place, message, send };
        setTimeout(flush, PRINT_MS);
      };
    });
    return flush;
  }

  /** JupyterLite never answers this request, so a saved game would be "Loading" for ever. */
  function answerForLostWidgets(kernels) {
    forEachNewKernel(kernels, (kernel) => {
      const handle = kernel.handleMessage.bind(kernel);
      kernel.handleMessage = (request) => {
        const { header } = request;
        if (header.msg_type === "comm_info_request") {
          kernel._sendMessage({
            ...request,
            header: { ...header, msg_id: `${header.msg_id}-reply`, msg_type: "comm_info_reply" },
            parent_header: header,
            content: { status: "ok", comms: {} }, // Live widgets are fetched in another way.
          });
        }
        return handle(request);
      };
    });
  }

  /** Two tabs of the browser each have their own copy of a lesson, and save over each other. */
  function warnOfSecondTab(app) {
    if (!navigator.locks) return; // Only an https:// page has them.
    const message =
      "The course is already open in another browser tab. Close one: they save over each other.";
    let notice;
    const warn = () => (notice = notify(app, message, "warning", { autoClose: false }));
    const timer = setTimeout(warn, RELOAD_MS);
    const keepUntilClosed = async () => {
      clearTimeout(timer);
      if (notice) app.commands.execute("apputils:dismiss-notification", { id: await notice });
      await new Promise(() => {});
    };
    navigator.locks.request(new URL(".", location).href, keepUntilClosed);
  }

  /** When kernel.py repeats a question that the browser gave up on, go on with the same box. */
  function keepQuestionsOpen(kernels, serviceWorker, flushPrints) {
    const open = new Map();
    serviceWorker.registerStdinHandler("kernel", (question) => {
      flushPrints();
      const cell = question.parent_header.msg_id;
      if (!open.has(cell)) {
        open.set(cell, kernels.handleStdin(question).finally(() => open.delete(cell)));
      }
      return open.get(cell);
    });
  }

  /** JupyterLite's Interrupt only cancels the cells that have not begun. */
  function mendInterrupt(app, kernels) {
    app.commands.addCommand(RESTART, {
      execute: ({ id }) => tabOfKernel(app, id)?.sessionContext.restartKernel(),
    });
    const cancelWaitingCells = kernels.interrupt.bind(kernels);
    kernels.interrupt = async (id) => {
      await cancelWaitingCells(id);
      const tab = tabOfKernel(app, id);
      if (tab) stopRunningCell(app, tab);
    };
  }

  function stopRunningCell(app, tab) {
    // A cell that is scrolled out of sight is not in the page, so ask each cell.
    const boxes = tab.content.widgets.map((cell) => cell.node.querySelector(".jp-Stdin-input"));
    for (const box of boxes.filter(Boolean)) {
      box.value = INTERRUPT_ANSWER;
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }
    const { kernel } = tab.sessionContext.session;
    const timer = setTimeout(() => offerRestart(app, kernel.id), STUCK_MS);
    const onStatus = () => {
      if (kernel.status === "busy") return;
      clearTimeout(timer);
      kernel.statusChanged.disconnect(onStatus);
    };
    kernel.statusChanged.connect(onStatus);
    onStatus();
  }

  function offerRestart(app, id) {
    const message =
      "Interrupt cannot stop this cell here. Restart Python, then run your cells again. " +
      "Your code is kept.";
    const restart = { label: "Restart Python", commandId: RESTART, args: { id } };
    notify(app, message, "warning", { autoClose: false, actions: [restart] });
  }

  /** Show a file that an upload or restore() has replaced, or its old tab would be saved over it. */
  function followReplacedFiles(app) {
    const { contents } = app.serviceManager;
    const timers = new Map();
    contents.fileChanged.connect((_, { type, oldValue, newValue: file }) => {
      // Our Python writes a whole file under a .part name, and then renames it.
      if (type !== "save" && !(type === "rename" && oldValue.path.endsWith(".part"))) return;
      // Python writes a file in several steps, and a tab takes a moment to note its own save.
      clearTimeout(timers.get(file.path));
      timers.set(file.path, setTimeout(() => reloadIfReplaced(app, file), SETTLE_MS));
    });
  }

  async function reloadIfReplaced(app, { path }) {
    const context = documents(app).find((tab) => tab.context.path === path)?.context;
    if (!context?.isReady) return;
    const file = await app.serviceManager.contents.get(path, { content: false });
    if (file.last_modified > context.contentsModel.last_modified) {
      await context.revert();
      const message = `${path} was replaced, and its tab shows the new one.`;
      notify(app, message, "info", { autoClose: NOTICE_MS });
    }
  }

  // JupyterLite loads an extension as a "module federation" container: it calls init, then get.
  let sharedModules;
  const shared = async (name) => (await Object.values(sharedModules[name])[0].get())();

  async function get() {
    const { IKernelClient } = await shared("@jupyterlite/services");
    const { IServiceWorkerManager } = await shared("@jupyterlite/apputils");
    const plugin = {
      id: "wordgames:page",
      autoStart: true,
      requires: [IKernelClient, IServiceWorkerManager],
      activate(app, kernels, serviceWorker) {
        // Otherwise a browser that is short of space may erase the student's work.
        navigator.storage?.persist?.();
        sayWhenPythonStarts(app, kernels);
        const flushPrints = batchPrints(kernels);
        keepQuestionsOpen(kernels, serviceWorker, flushPrints);
        mendInterrupt(app, kernels);
        followReplacedFiles(app);
        answerForLostWidgets(kernels);
        warnOfSecondTab(app);
      },
    };
    return () => ({ __esModule: true, default: plugin });
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.wordgames = { init: (modules) => void (sharedModules = modules), get };
})();
