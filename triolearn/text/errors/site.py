"""What the browser edition refuses, and why it cannot be written."""

from triolearn.text import N_

SITE = {
    "needs_server": N_(
        "Classes, shared tables and printing need the triolearn app on a computer, so ask for that app's link."
    ),
    "browser_blocked": N_(
        "This browser does not let triolearn save, so your work lasts only until this page is closed or loaded again. "
        "Allow site data, or export it from Saved work, under More."
    ),
    "storage_browser_full": N_(
        "This browser has no room to save that, so nothing has changed; free some space on the device, and try again."
    ),
    "storage_browser_failed": N_("This browser could not save that, so nothing has changed; load the page again."),
    "saved_work_damaged": N_("That file of saved work is damaged, so nothing has changed."),
    "site_folder_taken": N_("{path} holds another website, so choose an empty folder or a new one."),
    "site_not_fetched": N_(
        "{package} could not be fetched from the npm registry ({cause}). "
        "Check the internet connection, or put a copy at {path}."
    ),
    "site_wrong_hash": N_("What was fetched as {package} is not the file that was expected, so it was not used."),
    "site_needs_node": N_("On this kind of computer, writing the site needs Node.js 20 or later, so install that."),
    "site_not_compiled": N_("The site's Python could not be compiled: {cause}"),
}
