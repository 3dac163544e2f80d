from django.urls import path

from games.leagues.api import adjustments, leagues, members, reports, rounds, sheets

_ROUND = "leagues/<id>/rounds/<int:round>"

urlpatterns = [
    path("leagues", leagues.LeaguesView.as_view()),
    path("leagues/find", leagues.FindLeagueView.as_view()),
    path("leagues/join", leagues.JoinLeagueView.as_view()),
    path("leagues/<id>", leagues.LeagueDetailView.as_view()),
    path("leagues/<id>/code", leagues.LeagueCodeView.as_view()),
    path("leagues/<id>/adjustments", adjustments.AdjustmentsView.as_view()),
    path("leagues/<id>/adjustments/<int:adjustment>", adjustments.AdjustmentView.as_view()),
    path("leagues/<id>/members", members.MembersView.as_view()),
    path("leagues/<id>/members/<int:member>", members.MemberView.as_view()),
    path("leagues/<id>/rounds", rounds.RoundsView.as_view()),
    path(_ROUND, rounds.RoundView.as_view()),
    path(f"{_ROUND}/tables/<int:table>/result", rounds.TableResultView.as_view()),
    path(f"{_ROUND}/tables/<int:table>/members", rounds.TableMembersView.as_view()),
    path("leagues/<id>/games/<game>", leagues.LeagueGameView.as_view()),
    path("leagues/<id>/reports", reports.LeagueReportsView.as_view()),
    path("leagues/<id>/standings", leagues.StandingsView.as_view()),
    path("leagues/<id>/sheet", sheets.LeagueSheetView.as_view(), name="league_sheet"),
    path("leagues/<id>/sheet.csv", sheets.LeagueSpreadsheetView.as_view()),
]
