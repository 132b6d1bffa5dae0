"""axe-core, for the WCAG 2.2 AA rules that a program can check."""

from axe_playwright_python.base import AXE_SCRIPT

_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
_RUN = "([context, values]) => axe.run(context, {runOnly: {type: 'tag', values}, resultTypes: ['violations']})"


def violations(page, within="html"):
    """One line for each fault in what the selector `within` holds, shadow roots too: the rule, the node and why."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return [
        f"{rule['id']} at {node['target']}: {node['html'][:200]} {' '.join(node['failureSummary'].split())}"
        for rule in page.evaluate(_RUN, [within, _TAGS])["violations"]
        for node in rule["nodes"]
    ]
