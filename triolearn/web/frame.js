// What every page needs from the browser, and Streamlit does not offer.

// On a phone the pages are in a drawer, which Streamlit leaves open over the page that was chosen.
function closeDrawer(event) {
  if (!event.target.closest?.('[data-testid="stSidebarNavLink"]')) return;
  setTimeout(() => document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click());
}

export default function ({ data }) {
  document.addEventListener("click", closeDrawer);
  document.documentElement.lang = data.language;
  const secure = location.protocol === "https:" ? "; Secure" : "";
  for (const [name, value] of Object.entries(data.cookies)) {
    document.cookie = `${name}=${value}; path=/; max-age=34560000; SameSite=Lax${secure}`;
  }
}
