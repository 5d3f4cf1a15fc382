-- Answers with the number of the connection's database. No command tells a script that, so it leaves a
-- mark and looks for it in each database. ARGV[2]: the mark.
redis.call('HSET', KEYS[1], ARGV[2], '')
local database = 0
while true do
  local selected = redis.pcall('SELECT', database)
  -- If SELECT is refused, this removes the mark from the database that the script started in.
  local found = redis.call('HDEL', KEYS[1], ARGV[2]) == 1
  if selected.err then
    return 'unknown'
  elseif found then
    return tostring(database)
  end
  database = database + 1
end
