// Friends: asking a rival, seeing who is online, and inviting them to a game.

import { addRoute, addTo } from "../plugins.js";
import { onUpdate } from "../state.js";
import { addWords, t } from "../words/index.js";
import { invitationFor, invitationTo, toAnswer } from "./answers.js";
import { dropOthersLists, friendWith, readFriends, state } from "./data.js";
import en from "./en.js";
import es from "./es.js";
import { addAsFriend, friendsToInvite } from "./in-game.js";
import { friendsOnHome, friendsScreen, linkToFriends } from "./list.js";

addWords({ en, es });

addRoute(/^#\/friends$/, friendsScreen);

addTo("calls", toAnswer, readFriends);
addTo("home", friendsOnHome);
addTo("links", linkToFriends);
addTo("invited", invitationTo);
addTo("lobby", friendsToInvite);
addTo("result", addAsFriend);
addTo("newsWords", newsWords);

/** Empty until the lists have it, and once it is answered, withdrawn or ended by a block. */
function newsWords({ type, friend: id, game }) {
  const friend = friendWith(id);
  const isOver =
    !friend ||
    (type === "friend_request" && friend.status !== "incoming") ||
    (type === "invited" && !invitationFor(game));
  const words = t(`friend_news_${type}`, friend);
  return words && (isOver ? "" : words);
}

addEventListener("news", readFriends);

let readFor = null;

// A lobby and a result use the lists, which change as people join.
onUpdate(() => {
  const { game } = state;
  const screen = game?.version && !game.turn ? `${game.id}/${game.player_count}` : null;
  const isNew = screen && screen !== readFor;
  readFor = screen;
  if (dropOthersLists() || isNew) readFriends();
});
