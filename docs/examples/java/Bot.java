// `java Bot URL` hosts a game and prints its code; `java Bot URL CODE` joins one.
import java.util.Collections;
import java.util.Set;
import spyn.ApiClient;
import spyn.ApiException;
import spyn.api.*;
import spyn.model.*;

public class Bot {
  public static void main(String[] arguments) throws ApiException {
    var client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    var signUp = AccountsApi.APICreateAccountRequest.newBuilder()
        .createAccountRequest(new CreateAccountRequest().name("Java"));
    var token = new AccountsApi(client).createAccount(signUp.build()).getToken();
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    var games = new GamesApi(client);
    var lobby = new LobbyApi(client);
    var play = new PlayApi(client);
    var watching = new WatchingApi(client);

    Game game;
    if (arguments.length > 1) {
      var join = LobbyApi.APIJoinGameRequest.newBuilder().joinRequest(new JoinRequest().code(arguments[1]));
      game = lobby.joinGame(join.build()).getGame();
    } else {
      var create = GamesApi.APICreateGameRequest.newBuilder().createGameRequest(new CreateGameRequest());
      game = games.createGame(create.build()).getGame();
      System.out.println(game.getCode());
    }

    var id = game.getId();
    while (Set.of("waiting", "playing").contains(game.getStatus())) {
      var turn = game.getTurn();
      if (game.getActions().contains("start")) {
        var start = LobbyApi.APIStartRequest.newBuilder().id(id).startRequest(new StartRequest());
        game = lobby.start(start.build()).getGame();
      } else if (turn == null || !game.getPlayers().get(turn.getSeat()).getMine()) {
        var news = WatchingApi.APIListEventsRequest.newBuilder().id(id).after(game.getVersion());
        watching.listEvents(news.waitSeconds(25).build());
        game = games.getGame(GamesApi.APIGetGameRequest.newBuilder().id(id).build());
      } else if (turn.getActions().contains("roll")) {
        var roll = PlayApi.APIRollRequest.newBuilder().id(id).rollRequest(new RollRequest());
        game = play.roll(roll.build()).getGame();
      } else if (turn.getKept().isEmpty()) { // Keep the best die and throw the rest, once.
        var keep = new RerollRequest().addKeepItem(turn.getFaces().indexOf(Collections.max(turn.getFaces())));
        game = play.reroll(PlayApi.APIRerollRequest.newBuilder().id(id).rerollRequest(keep).build()).getGame();
      } else {
        var stand = new StandRequest().target(turn.getTargets().stream().findFirst().orElse(null));
        game = play.stand(PlayApi.APIStandRequest.newBuilder().id(id).standRequest(stand).build()).getGame();
      }
    }

    var winner = game.getWinner();
    System.out.println(winner == null ? "Cancelled" : game.getPlayers().get(winner).getName() + " wins");
  }
}
