"""A booklet's pages as they will print, at the size that its project gives it."""

from printkit.art.icons import icons
from printkit.build.plan.kinds.booklets import PrintableBooklet
from printkit.build.projects.describing import paper_name
from printkit.documents import values
from printkit.documents.schema import Key
from printkit.editor.booklet.texts import text_of_booklet
from printkit.editor.files.paths import draft_path
from printkit.editor.pictures import DRAWING
from printkit.editor.project.drafts import DRAFT, faults_of_part, job_of_part
from printkit.editor.requests import DOCUMENT, PageRequest, Routes
from printkit.editor.workspace import Printed, Workspace, digest
from printkit.formats.plain import Plain
from printkit.model.access import Access
from printkit.model.names import counted
from printkit.scene.items import Page
from printkit.sheets.sheet import WholePage
from printkit.write.pdf import pdf_bytes


def pages(workspace: Workspace, request: PageRequest) -> Plain:
    """The page sends a project whose only part is this booklet. `job` leads to the pictures."""
    given = request.read(
        **DRAFT,
        file=Key(values.TEXT, "The booklet's file, or the one that it would have."),
        booklet=Key(DOCUMENT, "Its text."),
    )
    text, log = text_of_booklet(given["booklet"]), request.log
    shown = workspace.with_unsaved({draft_path(workspace, given["file"]): text.encode()})
    access = Access(workspace.folder, unsaved=shown.access.unsaved)
    answer: Plain = {"icons": list(icons())}
    with DRAWING, log.carrying_on():
        job = job_of_part(workspace, given, access, log)
        booklet = job.part.printable if job and job.part else None
        if isinstance(booklet, PrintableBooklet):
            drawn = list(map(_page, booklet.pages(log)))
            pdf = pdf_bytes(drawn, "")
            workspace.printed.put(digest(pdf), Printed("preview.pdf", pdf, len(drawn)))
            answer |= {
                "job": digest(pdf),
                "own_icons": list(booklet.content.style.icons),
                "pages": [page.size for page in drawn],
                "about": f"{counted(len(drawn), 'page')} of {paper_name(booklet.size)}",
            }
    workspace.access.wanted.update(access.wanted)
    return answer | {"problems": faults_of_part(workspace, given, log)}


def _page(page: WholePage) -> Page:
    """A small page is shown as it is once it is cut out."""
    foot = [page.foot(page.number)] if page.foot else []
    return Page(page.size, (page.drawing, *foot), "")


ROUTES: Routes = {"POST /booklet": pages}
