from django.urls import path

from games.api.records import all_exports, exports, sheets

urlpatterns = [
    path("games/export", all_exports.AllExportsView.as_view()),
    path("games/import", exports.ImportView.as_view()),
    path("games/<id>/export", exports.ExportView.as_view()),
    path("games/<id>/sheet", sheets.SheetView.as_view()),
    path("games/<id>/sheet.csv", sheets.SpreadsheetView.as_view()),
    path("sheet", sheets.BlankSheetView.as_view()),
]
