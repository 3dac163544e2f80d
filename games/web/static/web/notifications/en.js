export default {
  news_player_joined: "Someone has joined your game.",
  news_player_left: "Someone has left your game.",
  news_matched: "You have a match. Get ready to play.",
  news_rematch_offered: "You are offered a rematch.",
  news_game_ended: "One of your games has ended.",
  news_your_turn: "It is your turn in one of your games.",
  news_deadline_near: "The time for your turn is running out.",
  news_round_seated: "Your league has seated a new round.",
  news_league_ended: "Your league has ended. See who won.",
};
