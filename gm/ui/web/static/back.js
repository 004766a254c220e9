// An open dialog is a step in the browser's history, so that Back closes it and stays on the page.

let [stepped, returning, wanted] = [false, false, false];

export function followDialog(open) {
  wanted = open;
  if (returning || open === stepped) return;
  if (open) history.pushState(null, "");
  else history.back();
  [stepped, returning] = [open, !open];
}

export function onBack(closeDialog) {
  addEventListener("popstate", () => {
    const byUser = !returning;
    [stepped, returning] = [false, false];
    if (byUser) closeDialog();
    else followDialog(wanted); // another may have opened meanwhile
  });
}
