// `go run . URL` hosts a game and prints its code; `go run . URL CODE` joins one.
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"

	"spyn"
)

func ok[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func offers(actions []string, wanted string) bool {
	for _, action := range actions {
		if action == wanted {
			return true
		}
	}
	return false
}

func main() {
	settings := spyn.NewConfiguration()
	settings.Servers[0].URL = os.Args[1]
	api, ctx := spyn.NewAPIClient(settings), context.Background()
	account := *spyn.NewCreateAccountRequest("Go")
	token := ok(api.AccountsAPI.CreateAccount(ctx).CreateAccountRequest(account).Execute()).Token
	ctx = context.WithValue(ctx, spyn.ContextAccessToken, token)

	var game spyn.Game
	if len(os.Args) > 2 {
		game = ok(api.LobbyAPI.JoinGame(ctx).JoinRequest(spyn.JoinRequest{Code: &os.Args[2]}).Execute()).Game
	} else {
		game = ok(api.GamesAPI.CreateGame(ctx).CreateGameRequest(spyn.CreateGameRequest{}).Execute()).Game
		fmt.Println(game.GetCode())
	}

	for game.Status == "waiting" || game.Status == "playing" {
		switch turn := game.Turn.Get(); {
		case offers(game.Actions, "start"):
			game = ok(api.LobbyAPI.Start(ctx, game.Id).StartRequest(spyn.StartRequest{}).Execute()).Game
		case turn == nil || !game.Players[turn.Seat].Mine:
			ok(api.WatchingAPI.ListEvents(ctx, game.Id).After(game.Version).Wait(25).Execute())
			game = *ok(api.GamesAPI.GetGame(ctx, game.Id).Execute())
		case offers(turn.Actions, "roll"):
			game = ok(api.PlayAPI.Roll(ctx, game.Id).RollRequest(spyn.RollRequest{}).Execute()).Game
		default: // Ask the server for the best choice.
			best := ok(api.StrategyAPI.GetAdvice(ctx, game.Id).Execute()).Options[0]
			if len(best.Keep) > 0 {
				reroll := spyn.RerollRequest{Keep: best.Keep}
				game = ok(api.PlayAPI.Reroll(ctx, game.Id).RerollRequest(reroll).Execute()).Game
			} else {
				stand := spyn.StandRequest{Target: best.Target}
				game = ok(api.PlayAPI.Stand(ctx, game.Id).StandRequest(stand).Execute()).Game
			}
		}
	}

	if winner := game.Winner.Get(); winner != nil {
		fmt.Println(game.Players[*winner].Name, "wins")
	} else {
		fmt.Println("Cancelled")
	}
}
