-- One class, as a8f2b03 stored it: a lesson of the teacher's, and three lines that were handed in.
PRAGMA application_id = 1131308907;
PRAGMA user_version = 3;
BEGIN TRANSACTION;
CREATE TABLE parts (
        class INTEGER, name TEXT, value TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (class, name)
    );
INSERT INTO "parts" VALUES(0,'settings','{"desk": "zC3pXMweGUJE3l1nYnc3SQ", "board": "SeI6wtjlZIVqu0s08uxiOg", "live": 1, "port": 0, "day": "2027-01-15"}',1217887313);
INSERT INTO "parts" VALUES(1,'about','{"given_name": "", "started": 1800000000.0, "met": 1800000000.0}',2509602022);
INSERT INTO "parts" VALUES(1,'pupil 1','{"id": 1, "name": "Ani", "work": {"when": 1800000000.0, "outcomes": {}, "finished": [], "votes": {}, "games": 0, "wins": 0, "handed_in": ""}, "known_as": [], "face": "", "device": "device 1", "came": true, "present": true, "removed": false, "in_doubt": false, "actions": 0, "active": 1800000000.1, "item": "", "places": {}, "draft": {}}',3029189592);
INSERT INTO "parts" VALUES(1,'pupil 2','{"id": 2, "name": "Budi", "work": {"when": 1800000000.0, "outcomes": {}, "finished": [], "votes": {}, "games": 0, "wins": 0, "handed_in": ""}, "known_as": [], "face": "", "device": "device 2", "came": true, "present": true, "removed": false, "in_doubt": false, "actions": 0, "active": 1800000000.1999998, "item": "", "places": {}, "draft": {}}',3676908663);
INSERT INTO "parts" VALUES(0,'lesson lesson-648bd535eb40','{
 "format": 1,
 "id": "garut",
 "title": "How we play <b>&\"Garut\" @@data@@",
 "closing": "Well done! </script>",
 "steps": [
  {
   "kind": "show",
   "id": "look",
   "text": "Budi has led a club. <img src=x onerror=alert(1)>",
   "positions": [
    "format: 1\ngame: cangkul\nhand Ani: 4C KC\nhand Budi: 2S 9C\nstock:\nlead: Budi\nmoves:\nBudi 9C\n"
   ]
  },
  {
   "kind": "drill",
   "id": "win",
   "task": "win",
   "position": "format: 1\ngame: cangkul\nhand Ani: 4C KC\nhand Budi: 2S 9C\nstock:\nlead: Budi\nmoves:\nBudi 9C\n",
   "text": "Win this trick.",
   "notes": {
    "4C": "Too low."
   }
  },
  {
   "kind": "question",
   "id": "deal",
   "text": "How many cards do we deal?",
   "right": [
    "Five"
   ],
   "wrong": {
    "Seven": "That is the book''s rule."
   },
   "teaches": [
    "hand-size"
   ],
   "order": [
    "Five",
    "Seven"
   ]
  }
 ]
}
',995847768);
INSERT INTO "parts" VALUES(1,'pupil 3','{"id": 3, "name": "Citra", "work": {"when": 1800000000.0, "outcomes": {}, "finished": [], "votes": {}, "games": 0, "wins": 0, "handed_in": ""}, "known_as": [], "face": "", "device": "", "came": false, "present": false, "removed": false, "in_doubt": false, "actions": 0, "active": 0, "item": "", "places": {}, "draft": {}}',2955935838);
INSERT INTO "parts" VALUES(1,'pupil 4','{"id": 4, "name": "Ani 2", "work": {"when": 1800000000.0, "outcomes": {}, "finished": [], "votes": {}, "games": 0, "wins": 0, "handed_in": ""}, "known_as": ["Ani"], "face": "", "device": "", "came": false, "present": false, "removed": false, "in_doubt": true, "actions": 0, "active": 0, "item": "", "places": {}, "draft": {}}',2577434421);
INSERT INTO "parts" VALUES(1,'past 1','[{"when": 1798200000, "outcomes": {"lesson-648bd535eb40": {"look": "v", "win": "sr", "deal": "r"}}, "finished": ["lesson-648bd535eb40"], "votes": {}, "games": 0, "wins": 0, "handed_in": "00000001"}]',2713623284);
INSERT INTO "parts" VALUES(1,'past 3','[{"when": 1798200000, "outcomes": {"lesson-648bd535eb40": {"look": "v", "win": "r", "deal": "s"}}, "finished": [], "votes": {}, "games": 0, "wins": 0, "handed_in": "00000003"}]',1706016057);
INSERT INTO "parts" VALUES(1,'past 4','[{"when": 1798200009, "outcomes": {"lesson-648bd535eb40": {"look": "v", "win": "r", "deal": "r"}}, "finished": ["lesson-648bd535eb40"], "votes": {}, "games": 0, "wins": 0, "handed_in": "00000002"}]',623920017);
INSERT INTO "parts" VALUES(1,'plan','{"started": 1800000000.0, "commands": 2, "mode": "waiting", "since": 0, "paused": false, "door_open": true, "code_shown": false, "names_hidden": false, "item": "lesson-126a0754620f", "place": [["present"], ""], "outcomes": {}, "likenesses": {}, "picked": ["lesson-126a0754620f", "walkthrough-45868e27bc86", "annotated-c6f49d4ab9a3", "lesson-3d6a0c166dcf"], "titles": {"lesson-648bd535eb40": "How we play <b>&\"Garut\" @@data@@"}, "game": "cangkul", "options": {}, "level": "medium", "watched": 0, "seatings": 0, "last_pupil": 4, "handed_on": {}}',4001191742);
COMMIT;
