// This runs on the page for an unknown address, if the site was not told its own address. It finds the folder that
// holds the site, and points the page's links there.

async function findHome() {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length > 1; folders.pop()) {
    const home = `${location.origin}${folders.join("/")}/`;
    const response = await fetch(`${home}licences.txt`, { method: "HEAD" }).catch(() => null);
    if (!response?.ok) continue;
    for (const link of document.querySelectorAll("a")) link.href = home;
    return;
  }
}

findHome();
