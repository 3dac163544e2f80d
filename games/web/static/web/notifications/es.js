export default {
  news_player_joined: "Alguien se ha unido a tu partida.",
  news_player_left: "Alguien ha salido de tu partida.",
  news_matched: "Ya tienes partida. Prepárate para jugar.",
  news_rematch_offered: "Te ofrecen la revancha.",
  news_game_ended: "Una de tus partidas ha terminado.",
  news_your_turn: "Te toca en una de tus partidas.",
  news_deadline_near: "Se acaba el tiempo de tu turno.",
  news_round_seated: "Tu liga tiene una ronda nueva.",
  news_league_ended: "Tu liga ha terminado. Mira quién ha ganado.",
};
