-- ARGV[2], ARGV[3]: the range's ends. Answers: whether it is granted, and the mark before.
local granted, mark = claim(ARGV[2], ARGV[3])
return tostring(granted) .. ' ' .. mark
