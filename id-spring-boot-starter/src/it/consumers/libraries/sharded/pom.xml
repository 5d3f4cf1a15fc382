<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>com.example</groupId>
    <artifactId>libraries</artifactId>
    <version>1</version>
  </parent>

  <artifactId>sharded</artifactId>
  <description>An application on ShardingSphere</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.shardingsphere</groupId>
      <artifactId>shardingsphere-jdbc</artifactId>
      <version>${shardingsphere.version}</version>
      <exclusions>
        <exclusion>
          <!-- 5.5.0 names it, but it was not published. -->
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-test-util</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.2</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- From 5.5.3, an application lists the parts that it uses. -->
      <id>boot4</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-sharding-core</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-standalone-mode-core</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-standalone-mode-repository-memory</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-authority-simple</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-infra-url-absolutepath</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-infra-data-source-pool-hikari</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-parser-sql-engine-mysql</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
        <dependency>
          <groupId>org.apache.shardingsphere</groupId>
          <artifactId>shardingsphere-jdbc-dialect-mysql</artifactId>
          <version>${shardingsphere.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
