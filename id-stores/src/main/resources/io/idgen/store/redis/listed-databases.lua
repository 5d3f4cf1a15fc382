-- Runs the action in each database that ARGV[2] lists. A script's SELECT does not affect its connection.
local function inEachDatabase(action)
  for database in string.gmatch(ARGV[2], '%d+') do
    redis.call('SELECT', database)
    action()
  end
end

