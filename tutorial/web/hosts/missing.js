// On the page for an unknown address, where the site was not told its own: find the folder that holds the site.

async function findHome() {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length > 1; folders.pop()) {
    const home = `${location.origin}${folders.join("/")}/`;
    const found = await fetch(`${home}licences.txt`, { method: "HEAD" }).catch(() => null);
    if (!found?.ok) continue;
    for (const link of document.querySelectorAll("a")) link.href = home;
    return;
  }
}

findHome();
