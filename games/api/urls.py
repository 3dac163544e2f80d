from django.urls import include, path

from games.api.views import blocks, emotes, games, listing, log, play, players, stream

of_a_game = [
    path("roll", play.RollView.as_view()),
    path("reroll", play.RerollView.as_view()),
    path("stand", play.StandView.as_view()),
    path("score", play.ScoreView.as_view()),
    path("resign", play.ResignView.as_view()),
    path("undo", play.UndoView.as_view()),
    path("players", players.PlayersView.as_view()),
    path("players/<int:player>", players.PlayerView.as_view()),
    path("players/<int:player>/release", players.ReleaseView.as_view()),
    path("leave", players.LeaveView.as_view()),
    path("host", games.HostView.as_view()),
    path("ready", games.ReadyView.as_view()),
    path("seed", games.SeedView.as_view()),
    path("start", games.StartView.as_view()),
    path("cancel", games.CancelView.as_view()),
    path("rematch", games.RematchView.as_view()),
    path("events", log.EventsView.as_view()),
    path("stream", stream.StreamView.as_view()),
    path("emotes", emotes.EmotesView.as_view()),
    path("turns", log.TurnsView.as_view()),
    path("turns/<int:number>", play.TurnView.as_view()),
]

urlpatterns = [
    path("games", listing.GamesView.as_view()),
    path("blocks", blocks.BlocksView.as_view()),
    path("blocks/<int:id>", blocks.BlockView.as_view()),
    path("games/find", players.FindView.as_view()),
    path("games/join", players.JoinView.as_view()),
    path("games/<id>/", include(of_a_game)),
    path("", include("games.api.records.urls")),
    path("", include("games.api.advice.urls")),
    path("games/<id>", games.GameDetailView.as_view()),  # last: it would take `games/import`
]
