"""Waiting for Jupyter's own promises, which can stay open for ever."""

WHAT_IS_SHOWN = """() => ({
    dialogs: [...document.querySelectorAll(".jp-Dialog")].map((dialog) => dialog.innerText),
    kernel: window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus,
})"""
MOMENT_MS = 5000


def finish(page, script, argument=None):
    """Call a function in the page and wait for its promise, as long as the page's timeout allows.

    page.evaluate has no timeout, so one unanswered dialog would hold up the whole run.
    """
    from playwright.sync_api import TimeoutError as Late

    awaited = f"async (argument) => {{ await ({script})(argument); return true; }}"
    try:
        page.wait_for_function(awaited, arg=argument)
    except Late as error:
        shown = page.wait_for_function(WHAT_IS_SHOWN, timeout=MOMENT_MS).json_value()
        error.add_note(f"Waited for {script} with {argument!r}. The page shows {shown}.")
        raise
